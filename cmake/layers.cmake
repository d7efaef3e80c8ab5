# Fails the build when a folder includes a header from a folder that it may not use. This is what
# keeps the two engines independent. Run as a script, it checks the tree at ROOT.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  # Any change to a source that matters relinks the program, which runs the check again.
  add_custom_command(OUTPUT layers.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_FILE}
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked
    DEPENDS pincheck COMMENT "Checking the layers")
  add_custom_target(pincheck_layers ALL DEPENDS layers.checked)
  return()
endif()

cmake_policy(VERSION 3.22)
set(sentences_uses "")
set(support_uses sentences)
set(board_uses sentences)
set(reference_uses board)
set(engine_uses board)
set(harness_uses board reference engine support sentences)
set(explain_uses harness ${harness_uses})
set(solutions_uses explain ${explain_uses})
set(fuzz_uses ${solutions_uses})
set(properties_uses ${solutions_uses})
set(web_uses solutions ${solutions_uses})
set(cli_uses properties fuzz ${web_uses})
set(api_uses properties fuzz ${solutions_uses})
set(layers api cli web ${cli_uses})

foreach(layer IN LISTS layers)
  set(forbidden ${layers})
  list(REMOVE_ITEM forbidden ${layer} ${${layer}_uses})
  list(APPEND forbidden "\\.\\.")
  if(NOT layer MATCHES "^(cli|solutions)$")
    list(APPEND forbidden solutions/repair)
  endif()
  list(JOIN forbidden "|" forbidden)
  file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/${layer}/*.[ch]pp)
  list(FILTER sources EXCLUDE REGEX "/node_modules/")
  # The tests in properties/ may include fuzz/, to test its mutator and its encoding.
  list(FILTER sources EXCLUDE REGEX "^properties/.*_test\\.cpp$")
  foreach(source IN LISTS sources)
    file(STRINGS ${ROOT}/${source} includes REGEX "^ *# *include *[\"<](${forbidden})/")
    if(includes)
      message(SEND_ERROR "${source} reaches outside its layer: ${includes}")
    endif()
  endforeach()
endforeach()
