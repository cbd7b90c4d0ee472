name: Tower Shield
text: The bearer and adjacent allies take half damage from ranged attacks made more than 3 cells from their target.
