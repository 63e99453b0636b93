#pragma once

namespace farrier {

/// Whether T is an instance of the template, as in isA<T, std::vector>.
template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

}  // namespace farrier
