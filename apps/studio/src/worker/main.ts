import { expose } from "comlink";
import { Explorer } from "./explorer.ts";
import { Importer } from "./importer.ts";
import { Inspector } from "./inspector.ts";
import { Solver } from "./solver.ts";

const services = {
  solver: new Solver(),
  explorer: new Explorer(),
  inspector: new Inspector(),
  importer: new Importer(),
};
export type Services = typeof services;

expose(services);
