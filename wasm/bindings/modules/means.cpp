#include "functions/means.hpp"

#include "expose.hpp"

EMSCRIPTEN_BINDINGS(means) { farrier::host::exposeMeans(farrier::bindings::Expose{}); }
