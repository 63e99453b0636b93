#pragma once

// The files of functions/ list what every host offers, in groups that WebAssembly loads apart. Each calls the
// host's own `add` with a name, the function, and for long work the job that runs it. A host with threads
// calls the function and passes over the job.

namespace farrier::host {

template <auto entry>
struct Function {};

template <class J>
struct RunBy {};

}  // namespace farrier::host
