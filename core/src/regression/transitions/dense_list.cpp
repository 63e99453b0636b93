// Apart from the others so that the WebAssembly module can build these, which most fits run, for speed.
#include "regression/transitions/list.hpp"

namespace farrier {

template Transitions<DenseDesign> transitionsFor(const State& state);

}  // namespace farrier
