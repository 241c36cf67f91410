import { expose } from "comlink";
import { Explorer } from "./explorer";
import { Importer } from "./importer";
import { Inspector } from "./inspector";
import { Solver } from "./solver";

const services = {
  solver: new Solver(),
  explorer: new Explorer(),
  inspector: new Inspector(),
  importer: new Importer(),
};
export type Services = typeof services;

expose(services);
