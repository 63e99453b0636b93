// Builds and runs the native programs in this folder.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { buildNative } from "../../../scripts/native-build.js";
import { root, run, toolchain } from "../../../wasm/toolchain/toolchain.js";
import type { Problem } from "./problems.js";

/** x, y and any status, as raw doubles. */
export const rawInput = ({ x, y, status = [] }: Problem): Buffer =>
  Buffer.concat([x.values, y, status].map((values) => Buffer.from(Float64Array.from(values).buffer)));

/** Gives the one number that the program prints. */
export type Program = (problem: Problem, ...args: (string | number)[]) => number;

function compile(name: string, inputs: string[], suffix = ""): Program {
  const env = toolchain();
  const headers = join(env.FARRIER_TOOLCHAIN ?? "", "include");
  const program = join(root, "build/bench", name + suffix);
  const includes = [
    "-Icore/include",
    "-Icore/src",
    "-isystem",
    join(headers, "eigen3"),
    "-idirafter",
    headers,
  ];
  const flags = ["-std=c++20", "-O3", "-march=native", "-DNDEBUG", ...includes];
  mkdirSync(join(root, "build/bench"), { recursive: true });
  run("ccache", ["c++", ...flags, "-c", `tests/bench/regression/${name}.cpp`, "-o", `${program}.o`], { env });
  run("c++", [...flags, `${program}.o`, ...inputs, "-o", program]);
  return (problem, ...args) => {
    const [{ x }, input] = [problem, rawInput(problem)];
    return Number(
      execFileSync(program, [x.rows, x.columns, ...args].map(String), { input, encoding: "utf8" }),
    );
  };
}

export const buildBaseline = (): Program => compile("baseline", ["core/src/numerics/random.cpp"]);

/** Links the library as the native tests build it, at -O2. With no `arch` it is for any processor of its kind. */
export const buildLinked = (arch: string): Program =>
  compile("native", [join(buildNative("farrier", false, arch), "core/libfarrier.a"), "-pthread"], arch);
