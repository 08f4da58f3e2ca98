"""The console in headless Chromium, at the size of a phone and of a desktop. The tests share one daemon and browser."""
