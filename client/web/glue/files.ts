// Files that come in by the picker or a drop, and go out as downloads.

import { wake } from "./loop";
import { bytesAt, given, textAt } from "./toy";

const largestMiB = 256; // Past this a phone would lose the page before the toy could refuse.

export function tell(notice: string): void {
  given(notice).notice();
  wake();
}

async function open(file: File): Promise<void> {
  if (file.size > largestMiB * 2 ** 20) {
    tell(`${file.name} is larger than ${String(largestMiB)} MiB.`);
    return;
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes === undefined) tell(`${file.name} cannot be read.`);
  else given(file.name, bytes).openFile();
  wake();
}

async function openAll(files: File[]): Promise<void> {
  for (const file of files) await open(file);
}

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

export function acceptFiles(picker: HTMLInputElement): void {
  picker.onchange = () => {
    void openAll(Array.from(picker.files ?? []));
    picker.value = "";
  };
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openAll(Array.from(event.dataTransfer?.files ?? []));
  });
}

export function fileImports(picker: HTMLInputElement): WebAssembly.ModuleImports {
  return {
    pickFile(): void {
      picker.click();
    },

    saveFile(name: number, nameLength: number, bytes: number, length: number): void {
      download(textAt(name, nameLength), new Blob([bytesAt(bytes, length)], { type: "application/octet-stream" }));
    },
  };
}
