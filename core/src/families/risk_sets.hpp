#pragma once

#include "families/likelihood.hpp"

namespace farrier {

/// The rows of a survival outcome that share a stratum and a time.
struct Moment {
  /// Places in the order of `RiskSets`. The rows that stop at this time are followed by those that start.
  int begin;
  int firstEntry;
  int end;
  int stratum;
  double time;
  /// The weight of the events.
  double events;
  /// Whether it is its stratum's latest, where the rows at risk start to gather.
  bool isLatest;
};

/// Rows sorted once, by stratum and then from the latest time back, so that those at risk at each moment are
/// all that have been passed and a sum over them is a running sum. A row with a start is listed again there,
/// to be taken out of the sum.
struct RiskSets {
  explicit RiskSets(const Outcome& outcome);

  std::span<const int> rowsOf(const Moment& moment) const {
    return std::span(order).subspan(moment.begin, moment.firstEntry - moment.begin);
  }
  /// They are at risk only after this moment.
  std::span<const int> enteringAt(const Moment& moment) const {
    return std::span(order).subspan(moment.firstEntry, moment.end - moment.firstEntry);
  }

  std::vector<int> order;
  std::vector<Moment> moments;
};

}  // namespace farrier
