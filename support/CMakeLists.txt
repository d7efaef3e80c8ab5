pincheck_library(support
  SOURCES encoding.cpp files.cpp guardian.cpp interrupt.cpp process.cpp process_table.cpp text.cpp time.cpp
  USES fmt::fmt Threads::Threads "$<BUILD_INTERFACE:ICU::uc;TBB::tbb>"
    # The library that pincheck itself runs with, so that a user's project needs no TBB headers.
    $<INSTALL_INTERFACE:-l:libtbb.so.12>)

pincheck_test(support SOURCES support_test.cpp USES pincheck_support)
