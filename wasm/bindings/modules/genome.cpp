#include "functions/genome.hpp"

#include "expose.hpp"

EMSCRIPTEN_BINDINGS(genome) { farrier::host::exposeGenome(farrier::bindings::Expose{}); }
