# cmake -DROOT=core -P unique_classes.cmake
#
# Fails if two files define a class or an enum of one name in one namespace. No compiler or linker reports that: the
# linker keeps one copy of each inline member, and the other class's objects are then run through the wrong code.
# It reads the layout that clang-format gives, in which whatever belongs to a namespace starts at the margin.
file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/include/*.hpp ${ROOT}/src/*.hpp ${ROOT}/src/*.cpp)
set(definition "^(class|struct|union|enum class|enum) ([A-Za-z0-9_]+)( final)?( :[^:]|$| {)")
foreach(file IN LISTS files)
  file(STRINGS ${ROOT}/${file} lines REGEX "^(namespace.*{|}  // namespace)|${definition}" ENCODING UTF-8)
  set(scope "")
  foreach(line IN LISTS lines)
    if(line MATCHES "^namespace ?([A-Za-z0-9_:]*) ?{")
      list(APPEND scope "(${CMAKE_MATCH_1})")
    elseif(line MATCHES "^}  // namespace")
      list(POP_BACK scope)
    elseif(line MATCHES "${definition}")
      set(name ${CMAKE_MATCH_2})
      if(scope MATCHES "\\(\\)")
        continue()  # In an unnamed namespace, and so private to its unit.
      endif()
      string(REGEX REPLACE "[();:]+" "." key "${scope};${name}")
      if(DEFINED home${key} AND NOT home${key} STREQUAL file)
        message(FATAL_ERROR "${name} is defined in both ${home${key}} and ${file}. Rename one of them.")
      endif()
      set(home${key} ${file})
    endif()
  endforeach()
endforeach()
