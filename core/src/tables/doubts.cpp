#include "tables/doubts.hpp"

#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/screening/codes.hpp"

namespace farrier::tables {

void askOfCodes(const Reading& reading, const std::vector<SuspectedCode>& codes, const Columns& columns) {
  constexpr std::size_t mostByColumn = 4;
  if (codes.empty()) return;
  std::vector<std::string> names, values, byColumn;
  double cells = 0;
  for (const SuspectedCode& code : codes) {
    const std::string& name = columns[code.column]->name;
    const std::string value = exactly(code.value);
    if (!contains(names, name)) names.push_back(name);
    if (!contains(values, value)) values.push_back(value);
    byColumn.push_back(worded("{}={}", name, value));
    cells += code.count;
  }
  const std::string rest = names.size() > 1
                               ? "their other values"
                               : worded("its other values ({} to {})", rounded(codes[0].restLowest),
                                        rounded(codes[0].restHighest));
  const bool isOne = values.size() == 1;
  reading.ask(Doubt::missingCode,
              worded("The {} {}, in {} of {}, {} apart from {}, as a code for a missing value would.",
                     isOne ? "value" : "values", joined(values, ", ", " and "), counted(cells, "cell"),
                     listed(names), isOne ? "stands" : "stand", rest),
              {{"Read those cells as missing", "extraMissingValues",
                byColumn.size() > mostByColumn ? values : byColumn}},
              "Take them as numbers");
}

void askOfCodes(const Reading& reading, const Columns& columns, RowSpan rows) {
  if (reading.takesAsIs(Doubt::missingCode)) return;
  std::vector<SuspectedCode> codes;
  for (int j = 0; j < std::ssize(columns); ++j) {
    if (!columns[j] || !holdsNumbers(*columns[j])) continue;
    for (SuspectedCode code : screening::suspectedCodes(numbersAt(*columns[j], rows))) {
      code.column = j;
      codes.push_back(code);
    }
  }
  askOfCodes(reading, codes, columns);
}

}  // namespace farrier::tables
