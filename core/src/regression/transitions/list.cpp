#include "regression/transitions/list.hpp"

namespace farrier {

template Transitions<DenseDesign> transitionsFor(const State& state);
template Transitions<GramDesign> transitionsFor(const State& state);
template Transitions<LikelihoodFit> transitionsFor(const State& state);

}  // namespace farrier
