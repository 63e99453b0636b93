// npm run bench -- cancelling [SECONDS] [NAME]: how soon each native entry point hears a cancellation.
import { join } from "node:path";
import { buildNative } from "../../scripts/native-build.js";
import { run as runProgram } from "../../wasm/toolchain/toolchain.js";

export function run(args: string[]): void {
  const build = buildNative("farrier", false);
  const program = join(build, "cancelling");
  const inputs = ["tests/bench/cancelling.cpp", join(build, "core/libfarrier.a")];
  runProgram("c++", ["-std=c++20", "-O1", "-Icore/include", ...inputs, "-pthread", "-o", program]);
  runProgram(program, args);
}
