#include <emscripten/heap.h>
#include <malloc.h>

#include <map>
#include <new>

#include "expose.hpp"
#include "farrier/error.hpp"
#include "farrier/table.hpp"

// The one way into the module. An exception that escaped to JavaScript would leak stack, so all end here.

namespace farrier::bindings {
namespace {

std::map<std::string, Entry>& entries() {
  static std::map<std::string, Entry> byName;
  return byName;
}

std::map<double, std::shared_ptr<void>>& heldObjects() {
  static std::map<double, std::shared_ptr<void>> byId;
  return byId;
}

val reply(const char* kind, const val& content) {
  val object = val::object();
  object.set(kind, content);
  return object;
}

val fail(const std::string& code, const Message& message) {
  Warning failure{code, message};
  return reply("error", Convert::write(failure));
}

struct Asked {
  std::string code;
  Message message;
  Message doubt;
  std::vector<Choice> choices;
};

val call(const std::string& name, const val& arguments, double objectId) {
  try {
    std::shared_ptr<void> held = heldObjects().contains(objectId) ? heldObjects()[objectId] : nullptr;
    const val value = entries().at(name)(arguments, held);
    if (held)
      heldObjects()[objectId] = held;
    else
      heldObjects().erase(objectId);
    return reply("value", value);
  } catch (const Question& question) {
    Asked asked{question.code(), question.message(), question.doubt(), question.choices()};
    return reply("error", Convert::write(asked));
  } catch (const Error& error) {
    return fail(error.code(), error.message());
  } catch (ColumnsWanted& wanted) {
    return reply("wanted", Convert::write(wanted));
  } catch (const std::bad_alloc&) {
    return fail("out-of-memory", "There is not enough memory for this. Use fewer rows, columns or draws.");
  } catch (const std::exception& error) {
    return fail("internal",
                name + " failed (" + error.what() + "). This is a fault in farrier; please report it.");
  }
}

struct HeapUse {
  double allocated;
  double reserved;
};

HeapUse heapUse() {
  return {static_cast<double>(mallinfo().uordblks), static_cast<double>(emscripten_get_heap_size())};
}

}  // namespace

void addEntry(const std::string& name, Entry entry) { entries().emplace(name, std::move(entry)); }

EMSCRIPTEN_BINDINGS(boundary) {
  emscripten::function("call", &call);
  addEntry("release", [](const val&, std::shared_ptr<void>& held) {
    held.reset();
    return val::undefined();
  });
  exposeInternal("heapUse", &heapUse);
}

}  // namespace farrier::bindings
