pincheck_library(board
  SOURCES board.cpp legality.cpp
    text/case_reader.cpp text/clean_row.cpp text/row_reader.cpp
    text/writer.cpp
  USES pincheck_sentences)

pincheck_test(board SOURCES board_test.cpp text/text_test.cpp USES pincheck_board)
