# The harness as WebAssembly. ci/web configures the project with Emscripten, and bundles the result
# into the page. Natively this folder only has tests.

add_subdirectory(rounds)
pincheck_library(browser SOURCES habits.cpp in_browser.cpp widening.cpp USES pincheck_solutions)
set_target_properties(pincheck_browser PROPERTIES EXCLUDE_FROM_ALL ON)
pincheck_test(browser SOURCES browser_test.cpp USES pincheck_browser)

# Both builds of it must print the same.
add_executable(survey EXCLUDE_FROM_ALL ../tests/survey.cpp)
target_link_libraries(survey PRIVATE pincheck_explain)

add_library(pincheck_page OBJECT EXCLUDE_FROM_ALL
  check.cpp host.cpp native.cpp play.cpp process.cpp round.cpp view.cpp)
target_link_libraries(pincheck_page PUBLIC pincheck_browser pincheck_report pincheck_rounds)
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(core)
target_link_libraries(core PRIVATE pincheck_page)
set_target_properties(core PROPERTIES SUFFIX .mjs LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/host.js)
target_link_options(core PRIVATE --no-entry -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_pincheck_call,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8
  "SHELL:--js-library '${CMAKE_CURRENT_SOURCE_DIR}/host.js'"
  "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/corpus/regressions@/regressions'"
  "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/corpus/suite@/suite'")
