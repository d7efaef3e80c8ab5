pincheck_library(support
  SOURCES files.cpp interrupt.cpp process.cpp process_table.cpp text.cpp time.cpp
  USES fmt::fmt Threads::Threads)

pincheck_test(support SOURCES support_test.cpp USES pincheck_support)
