/* "Crazy Arduino.exe", for a double click.
 *
 * A Windows program either has a console or cannot print to one. crazy-arduino.exe has one, so that
 * its commands print and pipe. This program has none: it starts the other without a console window,
 * and shows its message in a box if it fails. A file dropped on it is played. */

#include <shlwapi.h>
#include <windows.h>

#define LONGEST 32768

static int fail(const wchar_t *message) {
    MessageBoxW(NULL, message, L"Crazy Arduino", MB_ICONERROR);
    return 1;
}

int WINAPI wWinMain(HINSTANCE self, HINSTANCE unused, wchar_t *arguments, int show) {
    (void)self, (void)unused, (void)show;
    static wchar_t program[LONGEST], command[LONGEST], message[LONGEST];
    static char output[LONGEST], surplus[4096];

    GetModuleFileNameW(NULL, program, LONGEST - 32);
    lstrcpyW(PathFindFileNameW(program), L"crazy-arduino.exe");
    lstrcpynW(message, arguments, LONGEST);
    PathUnquoteSpacesW(message);
    lstrcpyW(command, PathFileExistsW(message) ? L"crazy-arduino play " : L"crazy-arduino ");
    StrCatBuffW(command, arguments, LONGEST);

    HANDLE reader, writer;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    if (!CreatePipe(&reader, &writer, &inherited, 0)) return fail(L"Windows could not start the game.");
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = writer, .hStdError = writer};
    PROCESS_INFORMATION game;
    if (!CreateProcessW(program, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &startup, &game))
        return fail(L"crazy-arduino.exe is not beside this program. Unpack the whole zip file first.");
    CloseHandle(writer);

    DWORD length = 0, count, status = 1;
    while (length < LONGEST - 1 && ReadFile(reader, output + length, LONGEST - 1 - length, &count, NULL)) length += count;
    while (ReadFile(reader, surplus, sizeof surplus, &count, NULL)) {}
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    MultiByteToWideChar(CP_UTF8, 0, output, -1, message, LONGEST);
    return status == 0 ? 0 : fail(length > 0 ? message : L"The game stopped unexpectedly.");
}
