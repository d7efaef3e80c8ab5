pincheck_library(engine SOURCES all_games.cpp solver.cpp USES pincheck_board)
