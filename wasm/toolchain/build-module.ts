import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashFile, moduleIsCurrent, moduleNames, sourceHash } from "./source-hash.js";
import { fail, root, run, toolchain } from "./toolchain.js";

const built = join(root, "build/wasm/wasm/bindings");
const prebuilt = join(root, "wasm/prebuilt");

/** The notices of what is compiled into the module, for those who get it without a toolchain. */
function notices(emscripten: string): string {
  const textOf = (file: string): string => readFileSync(join(emscripten, file), "utf8");
  return [
    "## Eigen\n\nUsed unmodified under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).\n" +
      "Its source is at https://gitlab.com/libeigen/eigen.\n",
    "## Boost\n\nUsed under the Boost Software License 1.0 (https://www.boost.org/LICENSE_1_0.txt).\n",
    "## JSON for Modern C++\n\nCopyright (c) 2013-2025 Niels Lohmann. Used under the MIT License (https://json.nlohmann.me/home/license/).\n",
    `## Emscripten\n\n${textOf("LICENSE")}`,
    `## musl\n\n${textOf("system/lib/libc/musl/COPYRIGHT")}`,
    `## libc++\n\n${textOf("system/lib/libcxx/LICENSE.TXT")}`,
  ].join("\n");
}

/** Every module runs under the glue that was made for `tables`, the largest. */
function requireOneGlue(name: string): void {
  const [largest, other] = ["tables", name].map(
    (one) => new WebAssembly.Module(readFileSync(join(built, `${one}.wasm`))),
  );
  const beyond = (wanted: { name: string }[], had: { name: string }[]): string[] =>
    wanted.filter((one) => !had.some((own) => own.name === one.name)).map((one) => one.name);
  const { imports, exports } = WebAssembly.Module;
  const missing = [...beyond(imports(other), imports(largest)), ...beyond(exports(largest), exports(other))];
  if (missing.length > 0) fail(`The module ${name} does not fit the glue of tables: ${missing.join(", ")}.`);
}

if (!moduleIsCurrent()) {
  const env = toolchain();
  const hash = sourceHash();
  run("emcmake", ["cmake", "-B", "build/wasm", "--log-level=WARNING"], { env });
  run("cmake", ["--build", "build/wasm"], { env });
  copyFileSync(join(built, "tables.mjs"), join(prebuilt, "core.mjs"));
  // xz is a quarter smaller than gzip here. The dictionary is the memory that a reader needs.
  const xz = ["--stdout", "--check=crc32", "--threads=1", "--lzma2=preset=9e,dict=2MiB,pb=0,lc=4"];
  for (const name of moduleNames) {
    requireOneGlue(name);
    const packed = execFileSync("xz", [...xz, join(built, `${name}.wasm`)], { env });
    writeFileSync(join(prebuilt, `${name}.wasm.xz`), packed);
  }
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { env, encoding: "utf8" }).trim();
  writeFileSync(join(prebuilt, "licenses.txt"), notices(emscripten));
  writeFileSync(hashFile, hash);
}
