pincheck_library(support SOURCES exit.cpp files.cpp interrupt.cpp text.cpp time.cpp tokens.cpp
  USES pincheck_sentences fmt::fmt)
# A browser decodes text and runs programs in its own way.
if(NOT EMSCRIPTEN)
  target_sources(pincheck_support PRIVATE encoding.cpp git.cpp guardian.cpp process.cpp
    process_table.cpp)
  target_link_libraries(pincheck_support PUBLIC Threads::Threads "$<BUILD_INTERFACE:ICU::uc;TBB::tbb>"
    # The library that pincheck itself runs with, so that a user's project needs no TBB headers.
    $<INSTALL_INTERFACE:-l:libtbb.so.12>)
endif()

pincheck_test(support SOURCES support_test.cpp USES pincheck_support)
