// Gives a crash of the emulator's process an exit status of its own, so that it is not taken for a crash of IREE.

#include <signal.h>
#include <unistd.h>

static int status;

static void exit_with_status(int number) { _exit(status); }

void exit_on_crash(int with_status) {
  static char stack[1 << 18];  // for when the process's own has overflowed
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  status = with_status;
  const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
  for (size_t n = 0; n < sizeof signals / sizeof *signals; n++)
    sigaction(signals[n], &(struct sigaction){.sa_handler = exit_with_status, .sa_flags = SA_ONSTACK}, NULL);
}
