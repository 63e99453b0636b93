import { join } from "node:path";
import { expect, test } from "vitest";
import { toolchain } from "../../wasm/toolchain/toolchain.js";
import { root, runIn, scratchFolder } from "./support.js";

const within = (namespace, code) => `namespace ${namespace} {\n\n${code}\n\n}  // namespace ${namespace}\n`;

function check(first, second) {
  const folder = scratchFolder({ "src/a/one.hpp": first, "src/b/other.cpp": second });
  return () =>
    runIn(
      folder,
      "cmake",
      [`-DROOT=${folder}`, "-P", join(root, "core/cmake/unique_classes.cmake")],
      toolchain(),
    );
}

const plan = within("farrier", "struct Plan {\n  int a;\n};");

test.each([
  within("farrier", "class Plan final : public Base {\n};"),
  within("farrier", "enum class Plan : int { a, b };"),
  within("farrier", `${within("", "struct Other {};")}\nstruct Plan {};`),
])("a second class of one name stops the build: %j", (second) => {
  expect(check(plan, second)).toThrow(/Plan is defined in both/);
});

test.each([
  within("farrier::genome", "struct Plan {};"),
  within("farrier", within("", "struct Plan {};")),
  within("farrier", "struct Plan;\nstruct Plan::Step {};"),
])("but not one that is in another namespace, or only declared: %j", (second) => {
  expect(check(plan, second)).not.toThrow();
});
