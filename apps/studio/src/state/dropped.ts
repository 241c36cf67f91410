// Files that the user has dropped or chosen, while the dialog asks how to read them.
import { signal } from "@preact/signals";
import type { WrittenFiles } from "tileloom";
import { noticeAs } from "./notice.ts";

export const dropped = signal<WrittenFiles>();

type Found = [path: string, file: File][];

/** They join any that are waiting, so that missing companions can be added. */
function take(finding: Promise<Found>): void {
  const read = async ([path, file]: Found[number]) =>
    [path, new Uint8Array(await file.arrayBuffer())] as const;
  finding
    .then((found) => Promise.all(found.map(read)))
    .then((entries) => {
      if (entries.length > 0) dropped.value = { ...dropped.value, ...Object.fromEntries(entries) };
    }, noticeAs("The files cannot be read"));
}

export function takeChosen(files: File[]): void {
  take(Promise.resolve(files.map((file) => [file.webkitRelativePath || file.name, file])));
}

async function filesUnder(entry: FileSystemEntry): Promise<Found> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found = [];
  // A folder is listed some entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (some.length === 0) return found;
    found.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
}

export function acceptDrops(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? [],
    );
    if (entries.length === 0) return;
    event.preventDefault();
    take(Promise.all(entries.map(filesUnder)).then((found) => found.flat()));
  });
}
