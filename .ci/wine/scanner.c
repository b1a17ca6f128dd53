// Usage: scanner FILE
//
// Holds FILE open as a virus scanner does, so that it cannot be replaced. It prints a line once
// it has the file, and closes it half a second after a temporary file in the working directory
// has been written and closed, which is when the rename is first tried.

#include <stdio.h>
#include <windows.h>

static HANDLE open_without_writers(const char *path) {
  return CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
}

static BOOL has_closed_temporary_file(void) {
  WIN32_FIND_DATAA entry;
  HANDLE search = FindFirstFileA(".tmp*", &entry);
  if (search == INVALID_HANDLE_VALUE) return FALSE;
  FindClose(search);
  return entry.nFileSizeLow > 0 && open_without_writers(entry.cFileName) != INVALID_HANDLE_VALUE;
}

int main(int argument_count, char **arguments) {
  if (argument_count != 2 || open_without_writers(arguments[1]) == INVALID_HANDLE_VALUE) return 1;
  puts("holding");
  fflush(stdout);
  while (!has_closed_temporary_file()) Sleep(10);
  Sleep(500);
  return 0;
}
