// Mocks of what Wine lacks. They are linked into the test's bcryptprimitives.dll, which the
// executable loads at startup, and replace its imports.

#include <stdio.h>
#include <windows.h>

// The defaults of Windows: both features are off, and their shortcuts (flag 4) are enabled.
static STICKYKEYS sticky_keys = {.cbSize = sizeof(STICKYKEYS), .dwFlags = 510};
static FILTERKEYS filter_keys = {.cbSize = sizeof(FILTERKEYS), .dwFlags = 126};

// Keeps those two settings, and writes their flags to C:\accessibility.txt at each change.
static BOOL WINAPI mock_system_parameters(UINT action, UINT size, void *value, UINT flags) {
  BOOL is_sticky = action == SPI_GETSTICKYKEYS || action == SPI_SETSTICKYKEYS;
  if (!is_sticky && action != SPI_GETFILTERKEYS && action != SPI_SETFILTERKEYS) {
    return SystemParametersInfoW(action, size, value, flags);
  }
  void *setting = is_sticky ? (void *)&sticky_keys : (void *)&filter_keys;
  UINT expected_size = *(UINT *)setting;
  if (size != expected_size || *(UINT *)value != expected_size || flags & SPIF_UPDATEINIFILE) return FALSE;
  if (action == SPI_GETSTICKYKEYS || action == SPI_GETFILTERKEYS) {
    memcpy(value, setting, size);
    return TRUE;
  }
  memcpy(setting, value, size);
  FILE *log = fopen("C:\\accessibility.txt", "wb");
  fprintf(log, "%lu %lu", sticky_keys.dwFlags, filter_keys.dwFlags);
  return fclose(log) == 0;
}

// Microsoft's OpenGL 1.1 has no WGL extensions, and no functions but those that it exports.
static PROC WINAPI mock_get_gl_function(const char *name) { return NULL; }

static void replace_import(const char *library, const char *name, void *mock) {
  BYTE *base = (BYTE *)GetModuleHandleW(NULL);
  IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
  void **imports = (void **)(base + table.VirtualAddress);
  void *original = GetProcAddress(GetModuleHandleA(library), name);
  DWORD old_protection;
  VirtualProtect(imports, table.Size, PAGE_READWRITE, &old_protection);
  for (size_t index = 0; original && index < table.Size / sizeof(void *); index++) {
    if (imports[index] == original) imports[index] = mock;
  }
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved) {
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  replace_import("user32", "SystemParametersInfoW", mock_system_parameters);
  if (GetEnvironmentVariableA("MOCK_NO_GL_EXTENSIONS", NULL, 0)) {
    replace_import("opengl32", "wglGetProcAddress", mock_get_gl_function);
  }
  return TRUE;
}
