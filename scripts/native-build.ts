import { join } from "node:path";
import { root, run, toolchain } from "../wasm/toolchain/toolchain.js";

// The checks left out run at every use of a pointer and double the time. The address sanitizer catches a stray one.
const sanitizerFlags =
  "-fsanitize=address,undefined -fno-sanitize=null,alignment,object-size,pointer-overflow -fno-sanitize-recover=all";

/** Builds a CMake target with the system's compiler, and returns the folder of the build. */
export function buildNative(target: string, sanitize: boolean, arch = ""): string {
  const env = toolchain();
  const folder = join(root, sanitize ? "build/sanitized" : `build/native${arch && `-${arch}`}`);
  // With the sanitizers, -O1 takes the least time to compile and run, together.
  const flags = sanitize ? `-O1 -DNDEBUG -D_GLIBCXX_ASSERTIONS ${sanitizerFlags}` : "-O2 -DNDEBUG";
  run(
    "cmake",
    ["-B", folder, "--log-level=WARNING", `-DFARRIER_ARCH=${arch}`, `-DCMAKE_CXX_FLAGS_RELEASE=${flags}`],
    { env },
  );
  run("cmake", ["--build", folder, "--target", target], { env });
  return folder;
}
