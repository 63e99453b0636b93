#include <doctest/doctest.h>

#include <thread>

#include "farrier/simulate_regression.hpp"
#include "functions/core.hpp"
#include "functions/genome.hpp"
#include "functions/means.hpp"
#include "functions/tables.hpp"

namespace farrier::testing {
namespace {

struct CancelAtOnce {
  template <class Result, class Options, Result (*function)(Options, const OnProgress&)>
  void operator()(const std::string& name, host::Function<function> /*entry*/, auto... /*job*/) const {
    CAPTURE(name);
    CHECK_THROWS_AS(function(std::decay_t<Options>{}, [](const Progress&) { return false; }), Cancelled);
  }
};

TEST_CASE("every entry point can be cancelled before it starts") {
  host::exposeMeans(CancelAtOnce{});
  host::exposeCore(CancelAtOnce{});
  host::exposeGenome(CancelAtOnce{});
  host::exposeTables(CancelAtOnce{});
}

RegressionOptions smallFit(int threads) {
  const SimulatedRegression data = simulateRegression({.n = 30, .p = 4, .coefficients = {{2}}});
  return {.x = data.x, .y = data.y, .threads = threads};
}

TEST_CASE("progress runs from 0 to 1 on the caller's thread, and changes no result") {
  for (const int threads : {1, 2}) {
    std::vector<double> fractions;
    const std::thread::id caller = std::this_thread::get_id();
    const CrossValidation watched = crossValidate({smallFit(threads)}, [&](const Progress& progress) {
      CHECK(std::this_thread::get_id() == caller);
      fractions.push_back(progress.fraction);
      return true;
    });
    CHECK(std::ranges::is_sorted(fractions));
    CHECK(fractions.front() == 0);
    CHECK(fractions.back() == 1);
    CHECK(watched.methods[0].predictions == crossValidate({smallFit(1)}).methods[0].predictions);
  }
}

TEST_CASE("work that is under way stops when it is cancelled, or when the callback throws") {
  for (const int threads : {1, 2}) {
    RegressionOptions endless = smallFit(threads);
    endless.prior.name = "laplace";
    endless.targetEss = 1e5;
    endless.chains = 64;
    int calls = 0;
    CHECK_THROWS_AS(fitRegression(endless, [&](const Progress&) { return ++calls < 2; }), Cancelled);
    CHECK(calls == 2);
    const auto interrupt = [&](const Progress&) {
      return ++calls < 4 ? true : throw std::domain_error("stop");
    };
    CHECK_THROWS_AS(crossValidate({endless}, interrupt), std::domain_error);
    CHECK(fitRegression(smallFit(threads)).converged);
  }
}

}  // namespace
}  // namespace farrier::testing
