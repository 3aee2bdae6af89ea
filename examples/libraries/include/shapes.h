double shapes_diagonal(double width, double height);
