#include "tables/estimates.hpp"

#include "farrier/error.hpp"
#include "numerics/slices.hpp"
#include "support/wording.hpp"
#include "tables/doubts.hpp"
#include "tables/estimate_meanings.hpp"

namespace farrier::tables {
namespace {

std::string reasonFor(EstimateFault fault, const EstimateColumns& from) {
  const std::string& y = from.y->name;
  const std::string error = from.se ? from.se->name : "the standard error";
  switch (fault) {
    case EstimateFault::ratioNotPositive:
      return y + " is not above 0";
    case EstimateFault::limitNotPositive:
      return "a limit is not above 0";
    case EstimateFault::limitsOutOfOrder:
      return from.lower->name + " is not below " + from.upper->name;
    case EstimateFault::outsideLimits:
      return y + " is outside its limits";
    case EstimateFault::pOutOfRange:
      return from.p->name + " is not from 0 to 1";
    case EstimateFault::noError: {
      const Column source = from.statistic ? from.statistic : from.p ? from.p : from.lower;
      return y + " and " + (source ? source->name : error) + " give no standard error";
    }
    case EstimateFault::errorTooSmall:
      return error + " is under a millionth of the typical one";
    case EstimateFault::errorTooLarge:
      return error + " is over a million times the typical one";
    case EstimateFault::tooFar:
      break;
  }
  return y + " is over 1e12 standard errors from the centre";
}

void leaveOutUnreadable(const EstimateColumns& columns, RowStatuses& statuses) {
  for (const Column column : columns.all()) {
    if (column && column != columns.df) statuses.requireNumbers(*column);
  }
  for (int row = 0; columns.df && row < std::ssize(columns.y->values); ++row) {
    if (!(numberAt(*columns.df, row) >= 0.5))
      statuses.leaveOut(row, columns.df->name + " is missing or below 0.5");
  }
  if (!columns.se) return;
  for (int row = 0; row < std::ssize(columns.se->values); ++row) {
    const double se = columns.se->values[row];
    if (se <= 0) statuses.leaveOut(row, columns.se->name + (se == 0 ? " is zero" : " is negative"));
  }
}

PrepareEstimatesOptions asPublished(const EstimateColumns& columns, const EstimateOptions& options,
                                    RowSpan rows) {
  const auto numbersOf = [&](Column column) {
    return column ? std::optional(numbersAt(*column, rows)) : std::nullopt;
  };
  PrepareEstimatesOptions given{.y = numbersAt(*columns.y, rows),
                                .lower = numbersOf(columns.lower),
                                .upper = numbersOf(columns.upper),
                                .statistic = numbersOf(columns.statistic),
                                .p = numbersOf(columns.p),
                                .scale = options.scale.value_or(EstimateScale::linear),
                                .limitsLevel = options.limitsLevel};
  if (columns.se) {
    given.se = numbersAt(*columns.se, rows);
  } else if (options.se) {
    given.se = std::get<double>(*options.se);
  }
  if (columns.df) {
    given.df = selectEntries(columns.df->values, rows);
  } else if (options.df && std::get<double>(*options.df) != infinity) {
    given.df = std::get<double>(*options.df);
  }
  return given;
}

bool hasFewDf(const PrepareEstimatesOptions& given) {
  constexpr double few = 50;
  if (!given.df) return false;
  const double* common = std::get_if<double>(&*given.df);
  return (common ? *common : std::ranges::min(std::get<std::vector<double>>(*given.df))) < few;
}

}  // namespace

EstimateColumns::EstimateColumns(const TableIndex& index, const EstimateOptions& options)
    : y(index.named(options.y)) {
  const auto apartFromY = [&](const char* option, const std::optional<ColumnName>& name) {
    const Column column = index.namedIfAny(name);
    if (column != y) return column;
    throw Error("invalid-option", phrase("{} must be another column than the estimates; received {}.",
                                         optionNamed(option), inQuotes(*name)));
  };
  const ColumnName* errors = options.se ? std::get_if<ColumnName>(&*options.se) : nullptr;
  se = errors ? apartFromY("se", *errors) : nullptr;
  lower = apartFromY("lower", options.lower);
  upper = apartFromY("upper", options.upper);
  // An estimate may be its own statistic, which gives it a standard error of 1.
  statistic = index.namedIfAny(options.statistic);
  p = apartFromY("p", options.p);
  const ColumnName* degrees = options.df ? std::get_if<ColumnName>(&*options.df) : nullptr;
  df = degrees ? apartFromY("df", *degrees) : nullptr;
}

Estimates readEstimates(const Reading& reading, const EstimateColumns& columns,
                        const EstimateOptions& options, const std::optional<Center>& center,
                        RowStatuses& statuses) {
  leaveOutUnreadable(columns, statuses);
  const std::vector<int> readable = statuses.used();
  PrepareEstimatesOptions given = asPublished(columns, options, readable);
  const bool estimatesCenter = center && std::holds_alternative<CenterRule>(*center);
  if (center && !estimatesCenter) given.center = std::get<double>(*center);
  PreparedEstimates prepared = prepareEstimates(given);
  for (const auto& [row, fault] : prepared.unusable) {
    // How far a row is from an estimated centre is not known yet.
    if (fault != EstimateFault::tooFar || !estimatesCenter)
      statuses.leaveOut(readable[row], reasonFor(fault, columns));
  }

  Estimates estimates{.y = std::move(prepared.y ? *prepared.y : given.y),
                      .se = prepared.se ? StandardErrors(std::move(*prepared.se)) : std::move(given.se),
                      .center = estimatesCenter ? *center : prepared.center,
                      .rows = statuses.used(),
                      .areRatios = given.scale == EstimateScale::ratio,
                      .errorsAreImplied = prepared.se.has_value(),
                      .errorsMayBeNoisy = given.p || hasFewDf(given)};
  const auto dropUnusable = [&](std::vector<double>& values) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (statuses.isUsed(readable[i])) values[kept++] = values[i];
    }
    values.resize(kept);
  };
  dropUnusable(estimates.y);
  if (auto* errors = estimates.se ? std::get_if<std::vector<double>>(&*estimates.se) : nullptr)
    dropUnusable(*errors);

  // Whoever has chosen the scale, or a centre other than 0, is not misled by the numbers' lying about 1.
  const bool choseCenter = estimatesCenter || given.center.value_or(0) != 0;
  askOfCodes(reading, prepared.codes, {columns.y});
  if (!options.scale && prepared.ratios == RatioEvidence::likely && !choseCenter) askOfRatios(columns.y);
  for (const auto& [code, message] : prepared.warnings)
    reading.ask(code == "lopsided-limits" ? Doubt::lopsidedLimits : Doubt::unsignedStatistic, message, {},
                "Take them as they are");
  return estimates;
}

}  // namespace farrier::tables
