#include "call.hpp"

#include <new>
#include <stdexcept>

#include "entries.hpp"
#include "farrier/table.hpp"
#include "options.hpp"
#include "results.hpp"
#include "support/wording.hpp"
#include "values.hpp"

namespace farrier::host {
namespace {

Value run(std::string_view function, const Value& options, const OnProgress& onProgress) {
  if (function == "version") return {version()};
  if (function == "read_model") {
    const Value text = checkedOptions({"Model"}, memberOf(options, "model"), "model");
    return {SavedModel{writeModel(readModel(std::get<std::string>(text.held)))}};
  }
  const auto found = schema().functions.find(function);
  if (found == schema().functions.end())
    throw Error("invalid-option", worded("No function is named {}.", inQuotes(function)));
  const Signature& signature = found->second;
  const Value none{Record()};
  const Value checked = checkedOptions(signature.options, isAbsent(options) ? none : options, "");
  return presented(signature.result, runEntry(signature.name, checked, onProgress));
}

Error outOfMemory() {
  return {"out-of-memory", "There is not enough memory for this. Use fewer rows, columns or draws."};
}

}  // namespace

Value call(std::string_view function, const Value& options, const OnProgress& onProgress) {
  try {
    return run(function, options, onProgress);
  } catch (const Question& question) {
    std::vector<Choice> choices = question.choices();
    for (Choice& choice : choices) choice.option = snakeCase(choice.option);
    throw Question(respelt(question.doubt()), std::move(choices));
  } catch (const Error& error) {
    throw Error(error.code(), respelt(error.message()));
  } catch (const ColumnsWanted&) {
    throw Error("invalid-data", "The table must hold all of its columns.");
  } catch (const std::bad_alloc&) {
    throw outOfMemory();
  } catch (const std::length_error&) {
    throw outOfMemory();
  }
}

}  // namespace farrier::host
