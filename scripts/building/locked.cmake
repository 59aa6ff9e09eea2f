# Runs the shell command in QUEENS_COMMAND once no other has the lock on the build folder. The lock is
# the system's, so it is freed when this process ends, however that happens.
# With a RESULT_VARIABLE, a disk that has no locks is no error, and the command runs at once.
file(LOCK "$ENV{QUEENS_BUILD_DIR}" DIRECTORY RESULT_VARIABLE ignored)
execute_process(COMMAND bash -c "$ENV{QUEENS_COMMAND}")
