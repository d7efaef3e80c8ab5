pincheck_library(engine
  SOURCES all_games.cpp best_game.cpp few_games.cpp solver.cpp track_map.cpp
  USES pincheck_board)

pincheck_test(engine SOURCES guards_test.cpp rules_test.cpp USES pincheck_engine)
