#include "port.h"
int main() {
  Port *port = new Port, *socket = new Socket;
  return port->first() != 1 || port->second() != 2 || socket->second() != 3 || befriended(1) != 2;
}
