ALTER USER root@localhost ACCOUNT LOCK;
CREATE DATABASE IF NOT EXISTS flashsale;
CREATE USER IF NOT EXISTS flashsale@'%1$s' IDENTIFIED BY '%2$s';
ALTER USER flashsale@'%1$s' IDENTIFIED BY '%2$s';
GRANT ALL ON *.* TO flashsale@'%1$s';
