name: Gyro Mounts
text: Your weapons are no longer Inaccurate.
maker: gms
