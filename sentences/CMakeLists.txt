# The English is compiled in. The page reads both catalogues itself.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS en.json)
file(READ en.json english)
file(CONFIGURE OUTPUT english.inc CONTENT "R\"json(@english@)json\"\n" @ONLY)

pincheck_library(sentences SOURCES sentence.cpp)
target_include_directories(pincheck_sentences PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(pincheck_sentences PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

pincheck_test(sentences SOURCES sentence_test.cpp USES pincheck_sentences)
