#pragma once

#include <string>
#include <string_view>

// What a column's name says of its part.

namespace farrier::tables {

/// A name or a label as words in lower case: "SampleID" and "sample_id" are both "sample id". Each method
/// takes its choices between bars, as in "dead|died|follow up".
class Words {
 public:
  explicit Words(std::string_view text);

  /// All of it, spaces aside: "p value" is "pvalue".
  bool is(std::string_view choices) const;
  /// As whole words.
  bool has(std::string_view choices) const;
  bool startsWith(std::string_view choices) const;
  bool endsWith(std::string_view choices) const;
  /// Anywhere, spaces aside, even within a word.
  bool contains(std::string_view choices) const;
  /// One of `starts` and then one of `ends`, spaces aside. Either list may have an empty choice.
  bool isJoined(std::string_view starts, std::string_view ends) const;

  /// With no spaces.
  const std::string& letters() const { return letters_; }

 private:
  /// With a space at each end too.
  std::string spaced_;
  std::string letters_;
};

bool namesAnId(std::string_view name);
/// What spreadsheets, R and pandas call a column that counts the rows.
bool namesARowNumber(std::string_view name);
/// These may rise by ones, and are measurements all the same.
bool namesASequence(std::string_view name);

bool namesAnEffect(std::string_view name);
bool namesARatio(std::string_view name);
bool namesAStandardError(std::string_view name);
bool namesALowerLimit(std::string_view name);
bool namesAnUpperLimit(std::string_view name);
bool namesAZ(std::string_view name);
bool namesAT(std::string_view name);
/// Either of those, or one that does not say which.
bool namesAStatistic(std::string_view name);
bool namesAPValue(std::string_view name);
bool namesDegreesOfFreedom(std::string_view name);
bool namesAnAllele(std::string_view name);
bool namesAPlaceOrSize(std::string_view name);

bool namesAStatus(std::string_view name);
/// A status in which "yes" means that the event did not happen.
bool namesSurvivors(std::string_view name);
/// "cens" and "censor" are coded one way in R and the other in SAS.
bool namesCensoring(std::string_view name);
bool namesATime(std::string_view name);
bool namesAStart(std::string_view name);
bool namesAStop(std::string_view name);
bool namesACount(std::string_view name);
bool namesAnExposure(std::string_view name);
bool namesAGrouping(std::string_view name);
bool namesAGrade(std::string_view name);
bool namesAClass(std::string_view name);

}  // namespace farrier::tables
