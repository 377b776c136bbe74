#!/usr/bin/perl
use strict;
my $name = "world";
print "Hello, $name\n";
