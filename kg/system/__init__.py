"""What the product needs of the machine: folders, processes, memory and safe writing."""
