import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { root } from "./toolchain.js";

export const hashFile = join(root, "wasm/prebuilt/sources.sha256");

/** The C++ and CMake files under a folder, relative to the project's root. */
export function nativeSources(folder: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /(\.[ch]pp|\.cmake|CMakeLists\.txt)$/.test(name))
    .map((name) => `${folder}/${name.replaceAll(sep, "/")}`)
    .sort();
}

/** One compiled module for each file of wasm/bindings/modules. */
export const moduleNames: string[] = readdirSync(join(root, "wasm/bindings/modules")).map((file) =>
  basename(file, ".cpp"),
);

/** A hash of all that goes into the compiled modules, and of the schema that describes them. */
export function sourceHash(): string {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  const hash = createHash("sha256").update(version);
  for (const file of [
    "CMakeLists.txt",
    "core/schema.json",
    ...nativeSources("core").filter((file) => !file.startsWith("core/host/native/")),
    ...nativeSources("wasm/bindings"),
  ]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return `${hash.digest("hex")}\n`;
}

export function moduleIsCurrent(): boolean {
  return readFileSync(hashFile, "utf8") === sourceHash();
}
