"""Buttons, fields and lists. A scene lays them out afresh each time it paints."""
