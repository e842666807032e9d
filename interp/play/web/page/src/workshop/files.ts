// The files of a draft, and how they leave the browser as a zip.
import { zipSync } from "fflate";
import type { Opened, PackFile } from "../protocol";

/** Maps each path to its file. A file is never changed, only replaced. A path that begins with a slash is no part of the pack. */
export type Files = ReadonlyMap<string, PackFile>;

/** Begins the path of a file that has been deleted, and of one that lay in the zip outside the pack's folder. */
const [binned, beside] = ["/bin/", "/beside/"];

export const inPack = (path: string): boolean => !path.startsWith("/");

export const binPath = (path: string): string => `${binned}${Date.now()}/${path}`;

/** Returns the path that a deleted file had, or nothing if it is not one. */
export const pathBeforeBin = (path: string): string | undefined =>
  path.startsWith(binned) ? path.split("/").slice(3).join("/") : undefined;

export const filesOf = ({ files, folder }: Opened): Files =>
  new Map(Object.entries(files).map(([path, file]) => [path.startsWith(folder) ? path.slice(folder.length) : beside + path, file]));

/** Returns a path that no file has, which is the wanted one if it can be. */
export function freePath(files: Files, wanted: string): string {
  let path = wanted;
  for (let n = 2; files.has(path); n++) path = wanted.replace(/(\.[^./]*)?$/, `-${n}$1`);
  return path;
}

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 0x8000) binary += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return btoa(binary);
}

export const bytesOf = ({ bytes, text }: PackFile): Uint8Array<ArrayBuffer> =>
  bytes ? Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)) : new TextEncoder().encode(text ?? "");

/** Zips a draft as it was opened. It needs no engine, so it works whatever the pack has done to that. */
export function zip(files: Files, folder: string): Uint8Array<ArrayBuffer> {
  const zipped: Record<string, Uint8Array> = Object.create(null);
  for (const [path, file] of files) {
    if (inPack(path)) zipped[folder + path] = bytesOf(file);
    else if (path.startsWith(beside)) zipped[path.slice(beside.length)] = bytesOf(file);
  }
  return zipSync(zipped);
}
