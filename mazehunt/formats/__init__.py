"""Mazes in and out: text and pictures in; text, SVG and links out."""
