### Phones, as the host sees them in the window.

## Switching on

phones_no_home_network = This computer does not seem to be on a home network. Connect it to the Wi-Fi, then try again.
phones_back_on = Phones are back on, and will find their seats by themselves.
