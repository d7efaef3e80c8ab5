pincheck_library(support
  SOURCES encoding.cpp files.cpp interrupt.cpp process.cpp process_table.cpp text.cpp time.cpp
  USES fmt::fmt Threads::Threads $<BUILD_INTERFACE:ICU::uc>)

pincheck_test(support SOURCES support_test.cpp USES pincheck_support)
