import { recall, remember } from "./storage";

export function chosenPrint(): string {
  return recall("print", "normal");
}

/** "large" raises the root's font size, which every layout follows. */
export function applyPrint(print: string) {
  document.documentElement.dataset.printSize = print;
  remember("print", print);
}
