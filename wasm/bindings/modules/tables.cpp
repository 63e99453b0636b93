#include "functions/tables.hpp"

#include "expose.hpp"

EMSCRIPTEN_BINDINGS(tables) { farrier::host::exposeTables(farrier::bindings::Expose{}); }
