// farrier._core: turns Python's plain values into those of core/host/native/call.hpp, and back.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "call.hpp"

namespace nb = nanobind;
using namespace farrier::host;

namespace {

using AnyArray = nb::ndarray<nb::ro, nb::any_contig, nb::device::cpu>;

/// Refers to NumPy's own memory, and keeps it alive.
template <class T>
Value borrowed(const AnyArray& array) {
  Array<T> lent{.items = {static_cast<const T*>(array.data()), array.size()},
                .owner = std::make_shared<AnyArray>(array)};
  if (array.ndim() == 2) lent.shape = Shape{array.shape(0), array.shape(1), array.stride(0) != 1};
  return {std::move(lent)};
}

Value fromArray(const AnyArray& array) {
  if (array.dtype() == nb::dtype<double>()) return borrowed<double>(array);
  if (array.dtype() == nb::dtype<float>()) return borrowed<float>(array);
  if (array.dtype() == nb::dtype<int>()) return borrowed<int>(array);
  if (array.dtype() == nb::dtype<std::uint8_t>()) return borrowed<std::uint8_t>(array);
  throw nb::type_error("The core takes no array of this type.");
}

/// `given` has been through `plain` of _inputs.py.
Value fromPython(nb::handle given) {
  if (given.is_none()) return {};
  if (nb::isinstance<nb::bool_>(given)) return {nb::cast<bool>(given)};
  if (nb::isinstance<nb::float_>(given)) return {nb::cast<double>(given)};
  if (nb::isinstance<nb::str>(given)) return {nb::cast<std::string>(given)};
  if (nb::isinstance<nb::list>(given)) {
    List items;
    for (const nb::handle item : given) items.push_back(fromPython(item));
    return {std::move(items)};
  }
  if (nb::isinstance<nb::dict>(given)) {
    Record record;
    for (const auto [name, value] : nb::borrow<nb::dict>(given))
      record.members.push_back({nb::cast<std::string>(name), fromPython(value)});
    return {std::move(record)};
  }
  return fromArray(nb::cast<AnyArray>(given, false));
}

struct ToPython {
  /// Makes the object for a struct, from its name and its members.
  nb::callable make;

  nb::object operator()(const Value& value) const { return std::visit(*this, value.held); }
  nb::object operator()(std::monostate /*absent*/) const { return nb::none(); }
  nb::object operator()(bool flag) const { return nb::bool_(flag); }
  nb::object operator()(double number) const { return nb::float_(number); }
  nb::object operator()(const std::string& text) const { return nb::cast(text); }
  nb::object operator()(const Texts& texts) const { return nb::cast(texts); }
  nb::object operator()(const SavedModel& model) const {
    return (*this)(Record{{{"_text", {model.json}}}, "Model"});
  }

  nb::object operator()(const List& items) const {
    nb::list list;
    for (const Value& item : items) list.append((*this)(item));
    return std::move(list);
  }

  nb::object operator()(const Record& record) const {
    nb::dict members;
    for (const auto& [name, value] : record.members) members[name.c_str()] = (*this)(value);
    return make(record.type, members);
  }

  /// Shares the memory. It is read-only, because the core trusts a result that is given back to it.
  template <class T>
  nb::object operator()(const Array<T>& array) const {
    const nb::capsule owner(new Array<T>(array),
                            [](void* held) noexcept { delete static_cast<Array<T>*>(held); });
    using Shared = nb::ndarray<nb::numpy, const T, nb::f_contig>;
    if (array.shape)
      return Shared(array.items.data(), {array.shape->rows, array.shape->columns}, owner).cast();
    return Shared(array.items.data(), {array.items.size()}, owner).cast();
  }
};

[[noreturn]] void raise(const nb::object& error) {
  PyErr_SetObject(error.type().ptr(), error.ptr());
  throw nb::python_error();
}

Value callWithoutGil(const std::string& function, const Value& options, const nb::callable& onProgress) {
  const nb::gil_scoped_release released;
  return call(function, options, [&](const farrier::Progress& progress) {
    const nb::gil_scoped_acquire acquired;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    onProgress(progress.fraction, progress.stage);
    return true;
  });
}

nb::object callCore(const std::string& function, const nb::dict& options, const nb::callable& make,
                    const nb::callable& onProgress) {
  const nb::module_ errors = nb::module_::import_("farrier._errors");
  try {
    return ToPython{make}(callWithoutGil(function, fromPython(options), onProgress));
  } catch (const farrier::Question& question) {
    nb::list choices;
    for (const auto& [label, option, value] : question.choices())
      choices.append(errors.attr("Choice")(label, option, value));
    raise(errors.attr("Question")(question.code(), question.what(), choices));
  } catch (const farrier::Error& error) {
    raise(errors.attr("FarrierError")(error.code(), error.what()));
  }
}

}  // namespace

NB_MODULE(_core, module) { module.def("call", &callCore); }
