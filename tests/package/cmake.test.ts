import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { buildNative } from "../../scripts/native-build.js";
import { toolchain } from "../../wasm/toolchain/toolchain.js";
import { codeBlocks, root, runIn, scratchFolder } from "./support.js";

const prefix = scratchFolder();
const env = toolchain();

beforeAll(() => {
  // The native tests have just made this build, and another would take minutes.
  runIn(prefix, "cmake", ["--install", buildNative("farrier", false), "--prefix", prefix], env);
}, 1_800_000);

function buildAndRun(project: string, program: string): string {
  const build = scratchFolder();
  runIn(build, "cmake", ["-S", project, "-B", ".", `-DCMAKE_PREFIX_PATH=${prefix}`], env);
  runIn(build, "cmake", ["--build", "."], env);
  return runIn(build, join(build, program), []);
}

test("the example of docs/cpp.md builds against the installed library, and runs", () => {
  const project = scratchFolder({
    "CMakeLists.txt": codeBlocks("docs/cpp.md", "cmake")[0],
    "main.cpp": codeBlocks("docs/cpp.md", "cpp")[0],
  });
  expect(buildAndRun(project, "example")).toMatch(
    /^shrunk 7\.7\d+\nconverged 1\npredicted 60\nIn .* soil has a clear association with .*\.\n$/,
  );
});

test("so does a program that follows the released manual", () => {
  expect(buildAndRun(join(root, "tests/released/cpp"), "released")).toBe("ok\n");
});
